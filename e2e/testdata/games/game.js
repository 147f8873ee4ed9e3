// A student's game for fixstep diagnose: 50 steps a second, on a clock of its own so that no machine is too slow.
let virtual = 100000;
performance.now = () => (virtual += 0.5);
// LOGGER
let [previous, current, accumulator, last] = [0, 0, 0, virtual];
while (virtual < 110500) {
  const time = (virtual += 1000 / 60);
  accumulator += time - last;
  last = time;
  for (; accumulator >= 20; accumulator -= 20) {
    [previous, current] = [current, current + 3.46];
  }
  logFrame(time, BLENDS ? previous + (current - previous) * accumulator / 20 : current, 24);
}
