// exercise 2: pass
// Steps to whichever tick is nearest the clock, so the world may be half a step ahead.
#include <math.h>
#include "fixstep.h"

int main(void) {
    const double start = now();
    long taken = 0;
    while (running()) {
        const long wanted = lround((now() - start) * rate());
        for (; taken < wanted; taken++) {
            step(1.0 / rate(), false);
        }
        draw(position(), angle());
    }
    return 0;
}
