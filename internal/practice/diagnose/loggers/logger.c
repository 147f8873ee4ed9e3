// Paste this above your loop, in C or C++. First in each frame, read your finest
// clock, in seconds: GetTime(), glfwGetTime(), or SDL's performance counter over
// its frequency. End the frame with that time, and the position that you drew:
//     log_frame(start, x, y);
// Choose an object that glides or swings by itself, and leave the keys alone.
// The game will stall now and then, on purpose. After 10 s it writes the file:
//     fixstep diagnose fixstep-log.csv
#include <stdio.h>
#include <time.h>

void log_frame(double start, double x, double y) {
    static char buffer[1 << 24]; // so that the disk is not touched until the end
    static FILE *file;
    static double first = -1;
    static double stall_at = 1;
    if (first < 0) {
        first = start;
        file = fopen("fixstep-log.csv", "w");
        // Semicolons, since a locale may put commas in the numbers.
        if (!file || setvbuf(file, buffer, _IOFBF, sizeof buffer) || fputs("time;x;y;stall\n", file) < 0) {
            perror("fixstep-log.csv");
        }
    }
    const double now = start - first;
    if (file && (fprintf(file, "%.6f;%.6f;%.6f;%d\n", now, x, y, now > stall_at) < 0 || now > 10)) {
        (void)fclose(file);
        file = NULL;
    } else if (file && now > stall_at) {
        stall_at = now + 1.27;
        for (const clock_t end = clock() + CLOCKS_PER_SEC * 11 / 100; clock() < end;) {
        }
    }
}
