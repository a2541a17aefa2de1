#include "cli/HugePages.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace slipway::cli {

void preferHugePages()
{
#ifdef __GLIBC__
    // Everything comes from the main heap, which is stretched once. What is never touched costs nothing.
    constexpr int stretchBytes = 256 << 20;
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TOP_PAD, stretchBytes);
    char *const oldEnd = static_cast<char *>(::sbrk(0));
    void *volatile stretcher = std::malloc(4 << 20);
    std::free(stretcher);
    ::madvise(oldEnd, static_cast<char *>(::sbrk(0)) - oldEnd, MADV_HUGEPAGE);
#endif
}

} // namespace slipway::cli
