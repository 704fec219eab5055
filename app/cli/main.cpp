#include "core/base/version.h"

#include <iostream>

int main()
{
    std::cout << "Leaven " << leaven::version() << '\n';
}
