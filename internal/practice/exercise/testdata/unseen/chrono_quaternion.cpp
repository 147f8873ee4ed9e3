// exercise 6: pass
// std::chrono, a queue of commands, and a quaternion about z that is blended and normalised.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <queue>
#include "fixstep.h"

using Seconds = std::chrono::duration<double>;
using std::chrono::nanoseconds;

struct Rotor {
    double w, z;
    static Rotor of(double radians) { return {std::cos(radians / 2), std::sin(radians / 2)}; }
    double toward(Rotor to, double t) const {
        const double sign = w * to.w + z * to.z < 0 ? -1 : 1;
        return 2 * std::atan2(z + (sign * to.z - z) * t, w + (sign * to.w - w) * t);
    }
};

struct Transform {
    Vec at = position();
    Rotor rotor = Rotor::of(angle());
};

static nanoseconds whole(double seconds) { return std::chrono::duration_cast<nanoseconds>(Seconds(seconds)); }

int main() {
    std::ios::sync_with_stdio(false);
    enum class Command { Jump };
    std::queue<Command> commands;
    const nanoseconds tick = whole(1 / rate());
    nanoseconds lag{0}, before = whole(now());
    Transform older, newer;
    while (running()) {
        const nanoseconds after = whole(now());
        lag = std::min(lag + (after - before), whole(0.75));
        before = after;
        if (pressed()) {
            commands.push(Command::Jump);
            std::cout << "jump queued" << std::endl;
        }
        for (auto n = lag / tick; n > 0; --n) {
            step(Seconds(tick).count(), !commands.empty());
            if (!commands.empty()) commands.pop();
            older = teleported() ? Transform() : newer;
            newer = Transform();
        }
        lag %= tick;
        const double t = Seconds(lag) / Seconds(tick);
        draw(lerp(older.at, newer.at, t), older.rotor.toward(newer.rotor, t));
    }
}
