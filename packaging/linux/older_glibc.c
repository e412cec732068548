/* The static C++ and XML libraries ask for these, which came with glibc 2.36 and would keep Ubuntu 22.04 out. */
#include <stddef.h>
#include <stdint.h>
#include <sys/random.h>

void arc4random_buf(void* bytes, size_t count) {
    while (getrandom(bytes, count, 0) != (ssize_t)count) {
    }
}

uint32_t arc4random(void) {
    uint32_t number = 0;
    arc4random_buf(&number, sizeof number);
    return number;
}
