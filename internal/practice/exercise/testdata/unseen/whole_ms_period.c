// exercise 2: two-dts
// The period is cut to whole milliseconds, 18 at 55 Hz, while each step is the full 1/55 s.
#include "fixstep.h"

static unsigned long get_ticks(void) { return (unsigned long)(now() * 1000); }

int main(void) {
    const unsigned long skip_ticks = 1000 / (unsigned long)rate();
    unsigned long next_game_tick = get_ticks() + skip_ticks;
    while (running()) {
        const unsigned long ticks = get_ticks();
        while (ticks >= next_game_tick) {
            step(1 / rate(), false);
            next_game_tick += skip_ticks;
        }
        draw(position(), angle());
    }
    return 0;
}
