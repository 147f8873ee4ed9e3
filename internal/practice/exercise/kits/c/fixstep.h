// The fixstep kit for C99, C++11 and later. Include it in one source file; you need not change it.
//
// fixstep starts your program and holds the world. The kit prints a request, such as "@fx now", and reads one line in
// reply. So printf() whatever you like, but do not read stdin. Units are seconds, metres and radians.

#ifndef FIXSTEP_H
#define FIXSTEP_H

#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

// A position or a velocity.
typedef struct Vec {
    double x;
    double y;
} Vec;

// Returns how many steps physics should take in a second.
static inline double rate(void);

// Returns the clock, in seconds. It need not start at 0, and it moves on while steps are taken.
static inline double now(void);

// Ends this frame and waits for the next. Returns false when the run is over.
static inline bool running(void);

// Returns whether jump was pressed for this frame. The next frame forgets it.
static inline bool pressed(void);

// Moves the world on by dt seconds. If jump is true, the body jumps in this step.
static inline void step(double dt, bool jump);

// Returns where the body is after the last step.
static inline Vec position(void);

// Returns the body's velocity, in metres a second.
static inline Vec velocity(void);

// Returns the body's angle, from -pi to pi.
static inline double angle(void);

// Returns how fast the body turns, in radians a second.
static inline double spin(void);

// Returns whether the last step put the body somewhere else, and did not move it there.
static inline bool teleported(void);

// Shows the body in this frame. For the body's own angle, pass angle().
static inline void draw(Vec at, double radians);

// Blends two positions. Alpha 0 gives a, and alpha 1 gives b.
static inline Vec lerp(Vec a, Vec b, double alpha);

// The rest is how the kit talks to fixstep.

enum { FIXSTEP_LINE_SIZE = 512, FIXSTEP_MOST_NUMBERS = 7 };

typedef struct FixstepReply {
    int count; // 0 if nothing was there to reply
    double numbers[FIXSTEP_MOST_NUMBERS];
} FixstepReply;

typedef struct FixstepBody {
    Vec position;
    double angle;
    Vec velocity;
    double spin;
    bool teleported;
} FixstepBody;

static double fixstep_rate; // 0 until fixstep has been greeted
static bool fixstep_pressed;
static bool fixstep_body_is_known;
static FixstepBody fixstep_body;

static inline FixstepReply fixstep_parse(char *line) {
    // After setlocale(), strtod may want a comma where fixstep writes a point.
    for (char *letter = line; *letter != '\0'; letter++) {
        if (*letter == '.') {
            *letter = localeconv()->decimal_point[0];
        }
    }
    FixstepReply reply = {0, {0}};
    while (reply.count < FIXSTEP_MOST_NUMBERS) {
        char *rest = line;
        reply.numbers[reply.count] = strtod(line, &rest);
        if (rest == line) {
            break;
        }
        reply.count++;
        line = rest;
    }
    return reply;
}

static inline FixstepReply fixstep_exchange(const char *request) {
    const FixstepReply none = {0, {0}};
    char line[FIXSTEP_LINE_SIZE];
    printf("@fx %s\n", request);
    // Without the flush, the request waits in a buffer while we wait for its reply.
    if (fflush(stdout) != 0 || !fgets(line, FIXSTEP_LINE_SIZE, stdin)) {
        return none;
    }
    return fixstep_parse(line);
}

static inline bool fixstep_stdin_is_a_terminal(void) {
#ifdef _WIN32
    return _isatty(0) != 0;
#else
    return isatty(STDIN_FILENO) != 0;
#endif
}

// Greets fixstep, the first time only.
static inline void fixstep_connect(void) {
    if (fixstep_rate > 0) {
        return;
    }
    // What is printed must not wait in a buffer, or a crash would lose it.
    (void)fflush(stdout);
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    if (!fixstep_stdin_is_a_terminal()) {
        fixstep_rate = fixstep_exchange("hello 1").numbers[0];
    }
    if (fixstep_rate <= 0) {
        (void)fputs("This program needs fixstep to run it. Try: fixstep play -- ./loop\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static inline FixstepReply fixstep_ask(const char *request) {
    fixstep_connect();
    const FixstepReply reply = fixstep_exchange(request);
    if (reply.count == 0) {
        exit(EXIT_SUCCESS); // fixstep has gone
    }
    return reply;
}

static inline void fixstep_store_body(FixstepReply reply) {
    fixstep_body.position.x = reply.numbers[0];
    fixstep_body.position.y = reply.numbers[1];
    fixstep_body.angle = reply.numbers[2];
    fixstep_body.velocity.x = reply.numbers[3];
    fixstep_body.velocity.y = reply.numbers[4];
    fixstep_body.spin = reply.numbers[5];
    fixstep_body.teleported = reply.numbers[6] > 0;
    fixstep_body_is_known = true;
}

static inline FixstepBody fixstep_current_body(void) {
    if (!fixstep_body_is_known) {
        fixstep_store_body(fixstep_ask("body"));
    }
    return fixstep_body;
}

static inline double rate(void) {
    fixstep_connect();
    return fixstep_rate;
}

static inline double now(void) {
    const double nanoseconds = fixstep_ask("now").numbers[0];
    return nanoseconds / 1e9;
}

static inline bool running(void) {
    const FixstepReply reply = fixstep_ask("frame");
    fixstep_pressed = reply.numbers[1] > 0;
    fixstep_body_is_known = false; // between frames, the user may have changed the world
    return reply.numbers[0] > 0;
}

static inline bool pressed(void) { return fixstep_pressed; }

static inline void step(double dt, bool jump) {
    char request[FIXSTEP_LINE_SIZE];
    (void)snprintf(request, sizeof request, "step %.17g %d", dt, jump ? 1 : 0); // 17 digits are all that a double has
    fixstep_store_body(fixstep_ask(request));
}

static inline Vec position(void) { return fixstep_current_body().position; }

static inline Vec velocity(void) { return fixstep_current_body().velocity; }

static inline double angle(void) { return fixstep_current_body().angle; }

static inline double spin(void) { return fixstep_current_body().spin; }

static inline bool teleported(void) { return fixstep_current_body().teleported; }

static inline void draw(Vec at, double radians) {
    char request[FIXSTEP_LINE_SIZE];
    (void)snprintf(request, sizeof request, "draw %.17g %.17g %.17g", at.x, at.y, radians);
    fixstep_ask(request);
}

static inline Vec lerp(Vec a, Vec b, double alpha) {
    const Vec blend = {a.x + (b.x - a.x) * alpha, a.y + (b.y - a.y) * alpha};
    return blend;
}

#endif
