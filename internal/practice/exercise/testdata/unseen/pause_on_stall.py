# exercise 3: pass
# A frame over half a second is taken for a pause, and counts for nothing.
import fixstep


def main():
    period = 1 / fixstep.rate()
    origin = previous = fixstep.now()
    done = 0
    while fixstep.running():
        moment = fixstep.now()
        if moment - previous > 0.5:
            origin += moment - previous
            print("paused for", round(moment - previous, 2), "s")
        previous = moment
        due = int((moment - origin) / period)
        for _ in range(due - done):
            fixstep.step(period)
        done = max(done, due)
        fixstep.draw(fixstep.position())


if __name__ == "__main__":
    main()
