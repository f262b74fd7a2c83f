/* Runs a Pico's plain Thumb instructions, which touch only registers, memory, the divider and the
   spin locks. It stops before any other, and rp2040py runs that. Cycles are counted as it does. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SP = 13, LR, PC };
enum { CPUID, DIVIDEND = 0x60, QUOTIENT = 0x70, REMAINDER = 0x74, CSR = 0x78, LOCKS = 0x100 };
enum { ROM_SIZE = 16 << 10, RAM_SIZE = 264 << 10, FLASH_SIZE = 16 << 20 };
#define FLASH 0x10000000u
#define RAM 0x20000000u
#define SIO 0xD0000000u
#define NOT_PLAIN 0

typedef struct {
    uint32_t *r;
    uint8_t *rom, *flash, *ram;
    uint32_t dividend, divisor, quotient, remainder, csr, locks, divisions;
    bool n, z, c, v, is_masked, may_unmask;
} Core;

static inline uint8_t *place(const Core *core, uint32_t address, uint32_t size, bool writes) {
    if (address & (size - 1)) return NULL;
    if (!writes && address - FLASH < FLASH_SIZE) return core->flash + (address - FLASH);
    if (address - RAM < RAM_SIZE) return core->ram + (address - RAM);
    return !writes && address < ROM_SIZE ? core->rom + address : NULL;
}

static inline uint32_t signed_bits(uint32_t value, int count) {
    return (uint32_t)((int32_t)(value << (32 - count)) >> (32 - count));
}

static inline uint32_t flagged(Core *core, uint32_t result) {
    core->n = result >> 31;
    core->z = !result;
    return result;
}

static inline uint32_t sum(Core *core, uint32_t a, uint32_t b, bool carry) {
    uint64_t result = (uint64_t)a + b + carry;
    core->c = result >> 32;
    core->v = ((a ^ result) & (b ^ result)) >> 31 & 1;
    return flagged(core, result);
}

/* `how` is left, right, or right with the sign. Past 31, and at 0, the carry is rp2040py's. */
static inline int shift(Core *core, int how, uint32_t *to, uint32_t value, uint32_t count) {
    uint32_t by = count < 32 ? count : 32;
    uint64_t longer = how == 2 ? (uint64_t)(int32_t)value : value;
    if (how) core->c = (how == 2 || count <= 32) && value >> ((by - 1) & 31) & 1;
    else if (count) core->c = value >> (-count & 31) & 1;
    *to = flagged(core, how ? longer >> by : longer << by);
    return 1;
}

static int load_sio(Core *core, uint32_t *to, uint32_t offset) {
    uint32_t lock = offset - LOCKS < 128 ? 1u << (offset - LOCKS) / 4 : 0;
    if (lock) *to = lock & ~core->locks, core->locks |= lock;
    else if (offset == CPUID) *to = 0;
    else if (offset == QUOTIENT) *to = core->quotient, core->csr &= ~2u;
    else if (offset == REMAINDER) *to = core->remainder;
    else if (offset == CSR) *to = core->csr;
    else return NOT_PLAIN;
    return 1;
}

static int store_sio(Core *core, uint32_t value, uint32_t offset) {
    if (offset - LOCKS < 128) return core->locks &= ~(1u << (offset - LOCKS) / 4), 1;
    uint32_t a = offset & 4 ? core->dividend : value, b = offset & 4 ? value : core->divisor;
    if (offset - DIVIDEND >= 16 || !b) return NOT_PLAIN;
    int64_t over = a, under = b;
    if (offset & 8) over = (int32_t)a, under = (int32_t)b;
    core->dividend = a, core->divisor = b, core->csr = 3;
    core->quotient = over / under, core->remainder = over % under;
    core->divisions++;
    return 1;
}

static inline bool is_sio(uint32_t address, int size) {
    return size == 4 && (address & ~0x1FCu) == SIO;
}

static inline int load(Core *core, uint32_t *to, uint32_t address, int size, bool has_sign) {
    uint8_t *from = place(core, address, size, false);
    uint32_t value = 0;
    if (!from) return is_sio(address, size) ? load_sio(core, to, address - SIO) : NOT_PLAIN;
    memcpy(&value, from, size);
    *to = has_sign ? signed_bits(value, 8 * size) : value;
    return 2;
}

static inline int store(Core *core, uint32_t value, uint32_t address, int size) {
    uint8_t *to = place(core, address, size, true);
    if (!to) return is_sio(address, size) ? store_sio(core, value, address - SIO) : NOT_PLAIN;
    memcpy(to, &value, size);
    return 2;
}

/* Loads or stores the low registers in a list. One more word after them must be there too. */
static inline int several(Core *core, uint32_t address, uint8_t list, bool loads) {
    uint8_t *at = place(core, address, 4, !loads);
    int count = 0;
    if (!at || !place(core, address + 32, 4, !loads)) return NOT_PLAIN;
    for (; list; list &= list - 1) {
        uint32_t *one = core->r + __builtin_ctz(list);
        uint8_t *word = at + 4 * count++;
        loads ? memcpy(one, word, 4) : memcpy(word, one, 4);
    }
    return 1 + count;
}

static inline bool holds(const Core *core, int condition) {
    bool level = core->n == core->v;
    const bool tests[] = {
        core->z, core->c, core->n, core->v, core->c && !core->z, level, level && !core->z,
    };
    return tests[condition >> 1] != (condition & 1);
}

static inline int arithmetic(Core *core, int which, uint32_t *d, uint32_t m) {
    switch (which) {
    case 0: *d = flagged(core, *d & m); return 1;
    case 1: *d = flagged(core, *d ^ m); return 1;
    case 2: case 3: case 4: return shift(core, which - 2, d, *d, m & 255);
    /* rp2040py has flags of its own where adding the carry overflows by itself. */
    case 5: return ~*d << 1 ? (*d = sum(core, *d, m, core->c), 1) : NOT_PLAIN;
    case 6: return ~m << 1 ? (*d = sum(core, *d, ~m, core->c), 1) : NOT_PLAIN;
    case 7:
        *d = flagged(core, *d >> (m & 31) | *d << (-m & 31));
        core->c = core->n;
        return 1;
    case 8: flagged(core, *d & m); return 1;
    case 9: *d = sum(core, 0, ~m, true); return 1;
    case 10: sum(core, *d, ~m, true); return 1;
    case 11: sum(core, *d, m, false); return 1;
    case 12: *d = flagged(core, *d | m); return 1;
    case 13: *d = flagged(core, *d * m); return 1;
    case 14: *d = flagged(core, *d & ~m); return 1;
    case 15: *d = flagged(core, ~m); return 1;
    }
    return NOT_PLAIN;
}

/* A jump to the top of memory returns from an interrupt. */
static inline int jump(uint32_t *next, uint32_t target) {
    return target >> 28 == 15 ? NOT_PLAIN : (*next = target & ~1u, 2);
}

static inline int with_high_registers(Core *core, uint32_t op, uint32_t *next) {
    uint32_t *r = core->r, d = (op >> 4 & 8) | (op & 7), from = op >> 3 & 15, m = r[from];
    int which = op >> 8 & 3;
    if (from == PC) return NOT_PLAIN;
    if (which == 3) {
        if (op & 7 || (op & 0x80 && from == LR) || !jump(next, m)) return NOT_PLAIN;
        if (op & 0x80) r[LR] = (r[PC] + 2) | 1;
        return 2;
    }
    if (d == PC) return which == 2 ? jump(next, m) : NOT_PLAIN;
    if (which == 1) return sum(core, r[d], ~m, true), 1;
    r[d] = (which ? m : r[d] + m) & (d == SP ? ~3u : ~0u);
    return 1;
}

static inline int with_the_stack(Core *core, uint32_t op, uint32_t *next) {
    uint32_t *r = core->r, m = r[op >> 3 & 7], low = 4 * __builtin_popcount(op & 255), target;
    uint32_t size = low + (op >> 6 & 4), more = op >> 8 & 1;
    int cycles;
    switch (op >> 8 & 15) {
    case 0: r[SP] = (r[SP] + (op & 0x80 ? -4 : 4) * (op & 127)) & ~3u; return 1;
    case 2: {
        const uint32_t widened[] = {signed_bits(m, 16), signed_bits(m, 8), m & 0xFFFF, m & 255};
        r[op & 7] = widened[op >> 6 & 3];
        return 1;
    }
    case 4: case 5:
        if (!(cycles = several(core, r[SP] - size, op, false))) break;
        r[SP] -= size;
        if (more) store(core, r[LR], r[SP] + low, 4);
        return cycles;
    case 6: return op == 0xB672 ? (core->is_masked = true, 1) : NOT_PLAIN;
    case 10: return op & 0xC0 ? NOT_PLAIN : (r[op & 7] = __builtin_bswap32(m), 1);
    case 12: case 13:
        if (!place(core, r[SP], 4, true)) break;
        if (more && !(load(core, &target, r[SP] + low, 4, false) && jump(next, target))) break;
        if (!(cycles = several(core, r[SP], op, true))) break;
        r[SP] += size;
        return cycles + 2 * more;
    }
    return NOT_PLAIN;
}

/* Interrupts may be let in only if they were at the start, when none was waiting. */
static inline int with_the_mask(Core *core, uint32_t op, uint32_t rest) {
    uint32_t from = op & 15, to = rest >> 8 & 15;
    if (op == 0xF3BF && rest == 0x8F5F) return 3; /* a barrier */
    if (op == 0xF3EF && (rest & 0xF0FF) == 0x8010 && to < SP) {
        core->r[to] = core->is_masked;
        return 3;
    }
    if (op - from != 0xF380 || rest != 0x8810 || from >= SP || !core->may_unmask) return NOT_PLAIN;
    core->is_masked = core->r[from] & 1;
    return 3;
}

static inline int wide(Core *core, uint32_t op, uint32_t *next) {
    uint32_t rest, sign = op >> 10 & 1;
    if (!load(core, &rest, *next, 2, false)) return NOT_PLAIN;
    if ((rest & 0xD000) != 0xD000) return *next += 2, with_the_mask(core, op, rest);
    uint32_t top = sign << 2 | !(sign ^ (rest >> 13 & 1)) << 1 | !(sign ^ (rest >> 11 & 1));
    core->r[LR] = (*next + 2) | 1;
    *next += 2 + signed_bits(top << 22 | (op & 1023) << 12 | (rest & 2047) << 1, 25);
    return 3;
}

/* Gives its cycles. One that is not plain changes nothing but `next`. */
static inline int instruction(Core *core, uint32_t op, uint32_t *next) {
    uint32_t *r = core->r, *d = r + (op & 7), *high = r + (op >> 8 & 7), n = r[op >> 3 & 7];
    uint32_t five = op >> 6 & 31, eight = op & 255, word = (r[PC] & ~3u) + 4, m;
    int cycles;
    switch (op >> 11) {
    case 0: return shift(core, 0, d, n, five);
    case 1: return shift(core, 1, d, n, five ? five : 32);
    case 2: return shift(core, 2, d, n, five ? five : 32);
    case 3:
        m = op & 0x400 ? five & 7 : r[five & 7];
        *d = op & 0x200 ? sum(core, n, ~m, true) : sum(core, n, m, false);
        return 1;
    case 4: *high = flagged(core, eight); return 1;
    case 5: sum(core, *high, ~eight, true); return 1;
    case 6: *high = sum(core, *high, eight, false); return 1;
    case 7: *high = sum(core, *high, ~eight, true); return 1;
    case 8:
        if (op & 0x400) return with_high_registers(core, op, next);
        return arithmetic(core, five & 15, d, n);
    case 9: return load(core, high, word + 4 * eight, 4, false);
    case 10: case 11:
        m = n + r[five & 7];
        switch (op >> 9 & 7) {
        case 0: return store(core, *d, m, 4);
        case 1: return store(core, *d, m, 2);
        case 2: return store(core, *d, m, 1);
        case 3: return load(core, d, m, 1, true);
        case 4: return load(core, d, m, 4, false);
        case 5: return load(core, d, m, 2, false);
        case 6: return load(core, d, m, 1, false);
        default: return load(core, d, m, 2, true);
        }
    case 12: return store(core, *d, n + 4 * five, 4);
    case 13: return load(core, d, n + 4 * five, 4, false);
    case 14: return store(core, *d, n + five, 1);
    case 15: return load(core, d, n + five, 1, false);
    case 16: return store(core, *d, n + 2 * five, 2);
    case 17: return load(core, d, n + 2 * five, 2, false);
    case 18: return store(core, *high, r[SP] + 4 * eight, 4);
    case 19: return load(core, high, r[SP] + 4 * eight, 4, false);
    case 20: *high = word + 4 * eight; return 1;
    case 21: *high = r[SP] + 4 * eight; return 1;
    case 22: case 23: return with_the_stack(core, op, next);
    case 24: case 25:
        cycles = several(core, *high, eight, op & 0x800);
        if (cycles && !(eight >> (op >> 8 & 7) & 1)) *high += 4 * (cycles - 1);
        return cycles;
    case 26: case 27:
        if ((op >> 8 & 15) > 13) return NOT_PLAIN;
        return holds(core, op >> 8 & 15) ? (*next += 2 + signed_bits(eight << 1, 9), 2) : 1;
    case 28: *next += 2 + signed_bits(op << 1, 12); return 2;
    case 30: return wide(core, op, next);
    }
    return NOT_PLAIN;
}

/* Takes APSR, with the mask of interrupts in bit 0. Gives the same, below the cycles it ran. */
uint64_t sprint(Core *shared, uint32_t flags, uint32_t most) {
    Core core = *shared;
    uint32_t spent = 0, op;
    core.n = flags >> 31, core.z = flags >> 30 & 1;
    core.c = flags >> 29 & 1, core.v = flags >> 28 & 1;
    core.is_masked = flags & 1, core.may_unmask = !core.is_masked, core.divisions = 0;
    while (spent < most && load(&core, &op, core.r[PC], 2, false)) {
        uint32_t next = core.r[PC] + 2, cycles = instruction(&core, op, &next);
        if (cycles == NOT_PLAIN) break;
        core.r[PC] = next;
        spent += cycles;
    }
    *shared = core;
    flags = (uint32_t)(core.n << 3 | core.z << 2 | core.c << 1 | core.v) << 28 | core.is_masked;
    return (uint64_t)spent << 32 | flags;
}
