// Both programs' operator new: it fails when memory is short, so that a job ends with a message and the
// program lives on. The array and nothrow forms call these.
#include "core/project/free_memory.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

void* operator new(std::size_t bytes)
{
    leaven::admitAllocation(bytes);
    if (void* block = std::malloc(std::max<std::size_t>(bytes, 1)))
        return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept
{
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept
{
    std::free(block);
}

// Not every platform has aligned_alloc, so the block is cut from a larger one, whose address goes before it.
void* operator new(std::size_t bytes, std::align_val_t alignment)
{
    std::size_t space = bytes + std::size_t(alignment);
    void* whole = ::operator new(std::max(bytes, space + sizeof(void*)));
    void* block = static_cast<std::byte*>(whole) + sizeof(void*);
    std::align(std::size_t(alignment), bytes, block, space);
    static_cast<void**>(block)[-1] = whole;
    return block;
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept
{
    if (block != nullptr)
        ::operator delete(static_cast<void**>(block)[-1]);
}

void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t alignment) noexcept
{
    ::operator delete(block, alignment);
}
