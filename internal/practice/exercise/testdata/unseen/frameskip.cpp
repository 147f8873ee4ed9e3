// exercise 3: backlog-kept
// At most eight steps a frame, but the deadline stays behind, so the game races after a stall.
#include <functional>
#include "fixstep.h"

class Scheduler {
public:
    explicit Scheduler(double hz) : period_(1 / hz), deadline_(now() + period_) {}

    void runDue(double time, const std::function<void(double)> &task) {
        for (int skipped = 0; skipped < kMaxFrameSkip && deadline_ <= time; ++skipped) {
            task(period_);
            deadline_ += period_;
        }
    }

private:
    static constexpr int kMaxFrameSkip = 8;
    double period_, deadline_;
};

int main() {
    Scheduler scheduler(rate());
    while (running()) {
        scheduler.runDue(now(), [](double dt) { step(dt, false); });
        draw(position(), angle());
    }
}
