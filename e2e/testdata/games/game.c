// A student's game for fixstep diagnose: 50 steps a second, on a clock of its own so that no machine is too slow.
#include <time.h>
static double virtual_time = 100;
#define clock() ((clock_t)((virtual_time += 0.0005) * CLOCKS_PER_SEC))
// LOGGER
int main(void) {
    double previous = 0, current = 0, accumulator = 0, last = virtual_time;
    while (virtual_time < 110.5) {
        double start = virtual_time += 1.0 / 60;
        accumulator += start - last;
        last = start;
        for (; accumulator >= 0.02; accumulator -= 0.02) {
            previous = current;
            current += 3.46;
        }
        log_frame(start, BLENDS ? previous + (current - previous) * accumulator / 0.02 : current, 24);
    }
    return 0;
}
