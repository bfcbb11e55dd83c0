/* For the few functions whose loops are worth a processor's widest vectors. */
#ifndef COMMON_BASE_VECTORISED_H
#define COMMON_BASE_VECTORISED_H

#include <stdint.h> /* This says which C library it is. */

/* The function is compiled twice, and the loader picks the one that suits the processor. Both give
 * the same results. The sanitizers are not ready that early, and only gcc's has been tried. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define VECTORISED
#endif

#endif
