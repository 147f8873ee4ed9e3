// exercise 4: alpha-zero
// Both sides of the division are integers, though the result is kept in a double.
#include "fixstep.h"

typedef long long Ticks;
#define PER_SECOND 10000000LL

static struct { Ticks last, spare, period; Vec from, to; } game;

static Ticks counter(void) { return (Ticks)(now() * PER_SECOND + 0.5); }

static void simulate(void) {
    Ticks reading = counter();
    game.spare += reading - game.last;
    game.last = reading;
    if (game.spare > PER_SECOND / 4) game.spare = PER_SECOND / 4;
    while (game.spare >= game.period) {
        game.from = game.to;
        step((double)game.period / PER_SECOND, false);
        game.to = position();
        game.spare -= game.period;
    }
}

static void present(void) {
    double blend = game.spare / game.period;
    draw(lerp(game.from, game.to, blend), angle());
}

int main(void) {
    game.period = (Ticks)(PER_SECOND / rate());
    game.last = counter();
    game.from = game.to = position();
    while (running()) {
        simulate();
        present();
    }
    return 0;
}
