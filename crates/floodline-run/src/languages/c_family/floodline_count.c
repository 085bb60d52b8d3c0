/* Counts how often each block of a program is entered. The compiler calls the first function at the
   start of each, and so this file is compiled apart, without that option. */
#include <stdint.h>
#include <stdio.h>

#define SLOTS 4093

static uint32_t counts[SLOTS];

#ifdef __cplusplus
extern "C"
#endif
void __sanitizer_cov_trace_pc(void) {
    /* The program lies at another address in each run, and this array moves with it. */
    uintptr_t block = (uintptr_t)counts - (uintptr_t)__builtin_return_address(0);
    counts[block % SLOTS]++;
}

__attribute__((destructor)) static void report(void) {
    FILE* file = fopen("floodline-counts", "wb");
    if (!file) return;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (counts[slot]) fprintf(file, "%d %lu\n", slot, (unsigned long)counts[slot]);
    }
    fclose(file);
}
