// Checks the layout and the limits of one input, byte for byte. gridkata wrote it from the
// problem's declaration. It exits with 42 to accept and 43 to reject.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <vector>

using Number = long long;

int next_byte = getchar();
Number line = 1;

void require(bool holds, const char* rule) {
    if (!holds) {
        fprintf(stderr, "line %lld breaks the rule: %s\n", line, rule);
        exit(43);
    }
}

int take() {
    int byte = next_byte;
    next_byte = getchar();
    return byte;
}

void space() { require(take() == ' ', "one space between values"); }

void end_line() {
    require(take() == '\n', "the line ends here");
    line++;
}

Number saturated(__int128 value) {
    return value > LLONG_MAX ? LLONG_MAX : value < LLONG_MIN ? LLONG_MIN : Number(value);
}

Number add(Number a, Number b) { return saturated(__int128(a) + b); }
Number subtract(Number a, Number b) { return saturated(__int128(a) - b); }
Number multiply(Number a, Number b) { return saturated(__int128(a) * b); }
Number divide(Number a, Number b) { return b == 0 ? 0 : saturated(__int128(a) / b); }
Number power(Number a, Number b) { return b <= 0 ? 1 : multiply(a, power(a, std::min(b, 64LL) - 1)); }

Number number() {
    bool is_negative = next_byte == '-' && take();
    require(next_byte >= '0' + is_negative && next_byte <= '9', "a whole number");
    __int128 value = take() - '0';
    while (value != 0 && next_byte >= '0' && next_byte <= '9') {
        value = value * 10 + (take() - '0');
        require(value <= LLONG_MAX, "a number that is not too long");
    }
    return Number(is_negative ? -value : value);
}

Number within(Number value, Number least, Number most, const char* rule) {
    require(least <= value && value <= most, rule);
    return value;
}

// The position of a value among the allowed ones.
Number position(Number value, std::initializer_list<Number> allowed) {
    auto found = std::find(allowed.begin(), allowed.end(), value);
    require(found != allowed.end(), "only the listed values");
    return found - allowed.begin();
}
