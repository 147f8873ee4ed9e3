// Your game loop. It takes one step a frame, so its speed depends on the display. Mend it, one exercise at a time.
//
// EXERCISES
//
// The functions are explained in fixstep.h. What you printf() is shown by fixstep.

#include <math.h>

#include "fixstep.h"

int main(void) {
    const double dt = 1 / rate();

    while (running()) {
        step(dt, false);
        draw(position(), angle());
    }
    return 0;
}
