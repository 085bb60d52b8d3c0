/* What Rust's library needs of Microsoft's start-up code, which MinGW does not have. */
#include <windows.h>

int main(int count, char **arguments);
void exit(int code);

/* Rust asks Windows for its arguments. */
void mainCRTStartup(void) { exit(main(0, NULL)); }

/* The linker sorts sections by name, so each pair brackets the program's own entries. */
#define PLACED_IN(name) __attribute__((section(name), used))
PLACED_IN(".tls") char thread_data_begin = 0;
PLACED_IN(".tls$ZZZ") char thread_data_end = 0;
PLACED_IN(".CRT$XLA") const PIMAGE_TLS_CALLBACK thread_hooks_begin = NULL;
PLACED_IN(".CRT$XLZ") const PIMAGE_TLS_CALLBACK thread_hooks_end = NULL;

ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {
    .StartAddressOfRawData = (ULONG_PTR)&thread_data_begin,
    .EndAddressOfRawData = (ULONG_PTR)&thread_data_end,
    .AddressOfIndex = (ULONG_PTR)&_tls_index,
    .AddressOfCallBacks = (ULONG_PTR)(&thread_hooks_begin + 1),
};

/* Only the addresses of these two are used. */
int _fltused;
void *type_info_methods[1] __asm__("\"??_7type_info@@6B@\"");

/* GCC's probe of a large stack frame, under Microsoft's name. */
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");
