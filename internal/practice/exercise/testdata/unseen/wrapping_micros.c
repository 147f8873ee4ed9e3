// exercise 6: pass
// As on a microcontroller: a 32-bit clock of microseconds that wraps, floats, and the angle as a 16-bit share of a turn.
#include <math.h>
#include <stdint.h>
#include "fixstep.h"

#define TURN 6.283185307179586

typedef struct { float x, y; uint16_t heading; } Pose;

static uint32_t micros(void) { return (uint32_t)(uint64_t)llround(now() * 1e6); }

static Pose capture(void) {
    Pose p = {(float)position().x, (float)position().y, (uint16_t)lround(angle() / TURN * 65536)};
    return p;
}

int main(void) {
    const uint32_t period = (uint32_t)lround(1e6 / rate());
    Pose ring[2];
    unsigned head = 0, presses = 0;
    uint32_t before = micros(), carry = 0;
    ring[0] = ring[1] = capture();
    while (running()) {
        uint32_t after = micros(), elapsed = after - before;
        before = after;
        carry += elapsed < 125000 ? elapsed : 125000;
        presses += pressed();
        for (; carry >= period; carry -= period) {
            step(period * 1e-6f, presses > 0);
            if (presses) presses--;
            ring[head ^= 1] = capture();
            if (teleported()) ring[head ^ 1] = ring[head];
        }
        float t = (float)carry / period;
        Pose a = ring[head ^ 1], b = ring[head];
        Vec at = {a.x * (1 - t) + b.x * t, a.y * (1 - t) + b.y * t};
        draw(at, (a.heading + (int16_t)(b.heading - a.heading) * t) * TURN / 65536);
    }
    return 0;
}
