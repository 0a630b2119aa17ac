// The Cortex-M0+ instructions that touch only registers, memory, the divider and the spinlocks, at
// the cycle counts that rp2040py gives them. Anything else is left for rp2040py to execute.
#include <stdint.h>
#include <string.h>

typedef uint32_t u32;

typedef struct {
    u32 *r;
    uint8_t *rom, *flash, *ram;
    u32 n, z, c, v, masked, has_pending, spin_lock;
    u32 div_dividend, div_divisor, div_quotient, div_remainder, div_csr;
} Core;

enum { SP = 13, LR = 14, PC = 15 };
enum { ROM_BYTES = 0x4000, FLASH_BYTES = 0x1000000, RAM_BYTES = 0x42000 };
#define FLASH 0x10000000u
#define RAM 0x20000000u
#define SIO 0xD0000000u
#define EXCEPTION_RETURN 0xF0000000u
// Functions below return the cycles taken, or this having changed nothing.
#define LEFT 0

static inline uint8_t *in_ram(Core *k, u32 at, u32 size) {
    return at - RAM <= RAM_BYTES - size ? k->ram + (at - RAM) : 0;
}

static inline uint8_t *readable(Core *k, u32 at, u32 size) {
    if (at - FLASH <= FLASH_BYTES - size) return k->flash + (at - FLASH);
    return at <= ROM_BYTES - size ? k->rom + at : in_ram(k, at, size);
}

static int read_sio(Core *k, u32 offset, u32 *to) {
    if (offset - 0x100 < 0x80) {
        u32 lock = 1u << (offset - 0x100) / 4;
        *to = lock & ~k->spin_lock, k->spin_lock |= lock;
        return 1;
    }
    switch (offset) {
    case 0x00: *to = 0; return 1;  // CPUID
    case 0x70: *to = k->div_quotient; k->div_csr &= ~2u; return 1;
    case 0x74: *to = k->div_remainder; return 1;
    case 0x78: *to = k->div_csr; return 1;
    default: return LEFT;
    }
}

static int write_sio(Core *k, u32 offset, u32 value) {
    if (offset - 0x100 < 0x80) return k->spin_lock &= ~(1u << (offset - 0x100) / 4), 1;
    if (offset - 0x60 > 0xC) return LEFT;
    u32 top = offset & 4 ? k->div_dividend : value, bottom = offset & 4 ? value : k->div_divisor;
    if (!bottom) return LEFT;
    int64_t a = offset & 8 ? (int64_t)(int32_t)top : top;
    int64_t b = offset & 8 ? (int64_t)(int32_t)bottom : bottom;
    k->div_dividend = top, k->div_divisor = bottom;
    k->div_quotient = a / b, k->div_remainder = a % b, k->div_csr = 3;
    return 1;
}

static inline int load(Core *k, u32 *to, u32 at, u32 size, int extend) {
    if (at & (size - 1)) return LEFT;
    uint8_t *from = readable(k, at, size);
    if (!from) return size == 4 ? read_sio(k, at - SIO, to) : LEFT;
    u32 value = 0;
    memcpy(&value, from, size);
    *to = !extend ? value : size == 1 ? (u32)(int8_t)value : (u32)(int16_t)value;
    return 2;
}

static inline int store(Core *k, u32 value, u32 at, u32 size) {
    if (at & (size - 1)) return LEFT;
    uint8_t *to = in_ram(k, at, size);
    if (!to) return size == 4 ? write_sio(k, at - SIO, value) : LEFT;
    memcpy(to, &value, size);
    return 2;
}

// Loads or stores the registers that have a bit in `list`.
static inline int transfer(Core *k, u32 list, u32 at, int loads) {
    u32 count = __builtin_popcount(list);
    uint8_t *memory = loads ? readable(k, at, 4 * count) : in_ram(k, at, 4 * count);
    if (!memory || at & 3 || !count) return LEFT;
    if (list >> PC && memory[4 * count - 1] >= EXCEPTION_RETURN >> 24) return LEFT;
    for (; list; list &= list - 1, memory += 4) {
        u32 *reg = k->r + __builtin_ctz(list);
        loads ? memcpy(reg, memory, 4) : memcpy(memory, reg, 4);
    }
    return 1 + count;
}

static inline u32 flags(Core *k, u32 result) {
    k->n = result >> 31, k->z = !result;
    return result;
}

static inline u32 add(Core *k, u32 a, u32 b, u32 carry) {
    uint64_t sum = (uint64_t)a + b + carry;
    k->c = sum >> 32, k->v = (~(a ^ b) & (a ^ (u32)sum)) >> 31;
    return flags(k, sum);
}

// `kind` is 0 for LSL, 1 for LSR and 2 for ASR, and `by` is from 0 to 32.
static inline u32 shift(Core *k, u32 kind, u32 value, u32 by) {
    if (!by) return flags(k, value);
    int64_t wide = kind == 2 ? (int64_t)(int32_t)value : value;
    k->c = wide >> (kind ? by - 1 : 32 - by) & 1;
    return flags(k, kind ? (u32)(wide >> by) : (u32)((uint64_t)wide << by));
}

static inline int holds(Core *k, u32 condition) {
    int met;
    switch (condition >> 1) {
    case 0: met = k->z; break;
    case 1: met = k->c; break;
    case 2: met = k->n; break;
    case 3: met = k->v; break;
    case 4: met = k->c && !k->z; break;
    case 5: met = k->n == k->v; break;
    default: met = k->n == k->v && !k->z;
    }
    return met ^ (condition & 1);
}

static inline int arithmetic(Core *k, u32 kind, u32 *d, u32 m) {
    switch (kind) {
    case 0: *d = flags(k, *d & m); break;
    case 1: *d = flags(k, *d ^ m); break;
    case 2: case 3: case 4:
        if ((m & 255) > 31) return LEFT;
        *d = shift(k, kind - 2, *d, m & 255);
        break;
    case 5: *d = add(k, *d, m, k->c); break;
    case 6: *d = add(k, *d, ~m, k->c); break;
    case 7: return LEFT;
    case 8: flags(k, *d & m); break;
    case 9: *d = add(k, 0, ~m, 1); break;
    case 10: add(k, *d, ~m, 1); break;
    case 11: add(k, *d, m, 0); break;
    case 12: *d = flags(k, *d | m); break;
    case 13: *d = flags(k, *d * m); break;
    case 14: *d = flags(k, *d & ~m); break;
    default: *d = flags(k, ~m);
    }
    return 1;
}

static inline int high_registers(Core *k, u32 op) {
    u32 *r = k->r, d = (op >> 4 & 8) | (op & 7), m = op >> 3 & 15, value = r[m], kind = op >> 8 & 3;
    if (m == PC) return LEFT;
    if (kind == 3) {
        if (value >= EXCEPTION_RETURN) return LEFT;
        if (op & 0x80) r[LR] = r[PC] | 1;
        r[PC] = value & ~1u;
        return 2;
    }
    if (d == PC && kind == 2) return r[PC] = value & ~1u, 2;
    if (d == PC) return LEFT;
    if (kind == 1) return add(k, r[d], ~value, 1), 1;
    r[d] = (kind ? value : r[d] + value) & (d == SP ? ~3u : ~0u);
    return 1;
}

static inline int miscellaneous(Core *k, u32 op) {
    u32 *r = k->r, m = r[op >> 3 & 7], list = op & 255, bytes = 4 * __builtin_popcount(op & 511);
    int cycles;
    switch (op >> 8 & 15) {
    case 0: r[SP] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127); return 1;
    case 2:
        r[op & 7] = op & 0x80 ? m & (op & 0x40 ? 0xFF : 0xFFFF)
                              : (u32)(op & 0x40 ? (int8_t)m : (int16_t)m);
        return 1;
    case 4: case 5:
        if (!(cycles = transfer(k, list | (op >> 8 & 1) << LR, r[SP] - bytes, 0))) return LEFT;
        r[SP] -= bytes;
        return cycles - (op >> 8 & 1);
    case 6: return op == 0xB672 ? k->masked = 1 : LEFT;  // CPSID
    case 10:
        if (op & 0xC0) return LEFT;
        r[op & 7] = __builtin_bswap32(m);
        return 1;
    case 12: case 13:
        if (!(cycles = transfer(k, list | (op >> 8 & 1) << PC, r[SP], 1))) return LEFT;
        r[SP] += bytes, r[PC] &= ~1u;
        return cycles + (op >> 8 & 1);
    default: return LEFT;
    }
}

// A barrier, or MRS or MSR of PRIMASK.
static inline int system_access(Core *k, u32 op, u32 second) {
    if (op == 0xF3EF && (second & 0xF8FF) == 0x8010) k->r[second >> 8 & 7] = k->masked;
    else if ((op & ~7) == 0xF380 && second == 0x8810 && !k->has_pending) k->masked = k->r[op & 7] & 1;
    else if (op != 0xF3BF || second != 0x8F5F) return LEFT;
    k->r[PC] += 2;
    return 3;
}

static inline int branch_and_link(Core *k, u32 op, u32 second) {
    if ((second & 0xD000) != 0xD000) return system_access(k, op, second);
    u32 sign = -(op >> 10 & 1), i1 = ~(second >> 13 ^ sign) & 1, i2 = ~(second >> 11 ^ sign) & 1;
    k->r[LR] = (k->r[PC] + 2) | 1;
    k->r[PC] += 2 + (sign << 24 | i1 << 23 | i2 << 22 | (op & 0x3FF) << 12 | (second & 0x7FF) << 1);
    return 3;
}

// PC is already past the instruction's first halfword.
static inline int execute(Core *k, u32 op, u32 second) {
    u32 *r = k->r, *d = r + (op & 7), n = r[op >> 3 & 7], *h = r + (op >> 8 & 7);
    u32 five = op >> 6 & 31, eight = op & 255, m = r[five & 7], literals = (r[PC] + 2) & ~3u;
    int cycles;
    switch (op >> 11) {
    case 0: *d = shift(k, 0, n, five); return 1;
    case 1: case 2: *d = shift(k, op >> 11, n, five ? five : 32); return 1;
    case 3:
        m = op & 0x400 ? five & 7 : m;
        *d = op & 0x200 ? add(k, n, ~m, 1) : add(k, n, m, 0);
        return 1;
    case 4: *h = flags(k, eight); return 1;
    case 5: add(k, *h, ~eight, 1); return 1;
    case 6: *h = add(k, *h, eight, 0); return 1;
    case 7: *h = add(k, *h, ~eight, 1); return 1;
    case 8: return op & 0x400 ? high_registers(k, op) : arithmetic(k, op >> 6 & 15, d, n);
    case 9: return load(k, h, literals + 4 * eight, 4, 0);
    case 10: case 11:
        switch (op >> 9 & 7) {
        case 0: return store(k, *d, n + m, 4);
        case 1: return store(k, *d, n + m, 2);
        case 2: return store(k, *d, n + m, 1);
        case 3: return load(k, d, n + m, 1, 1);
        case 4: return load(k, d, n + m, 4, 0);
        case 5: return load(k, d, n + m, 2, 0);
        case 6: return load(k, d, n + m, 1, 0);
        default: return load(k, d, n + m, 2, 1);
        }
    case 12: return store(k, *d, n + 4 * five, 4);
    case 13: return load(k, d, n + 4 * five, 4, 0);
    case 14: return store(k, *d, n + five, 1);
    case 15: return load(k, d, n + five, 1, 0);
    case 16: return store(k, *d, n + 2 * five, 2);
    case 17: return load(k, d, n + 2 * five, 2, 0);
    case 18: return store(k, *h, r[SP] + 4 * eight, 4);
    case 19: return load(k, h, r[SP] + 4 * eight, 4, 0);
    case 20: *h = literals + 4 * eight; return 1;
    case 21: *h = r[SP] + 4 * eight; return 1;
    case 22: case 23: return miscellaneous(k, op);
    case 24: case 25:
        n = *h;
        cycles = transfer(k, eight, n, op >> 11 & 1);
        if (cycles && !(eight >> (op >> 8 & 7) & 1)) *h = n + 4 * (cycles - 1);
        return cycles;
    case 26: case 27:
        if ((op >> 8 & 15) >= 14) return LEFT;
        if (!holds(k, op >> 8 & 15)) return 1;
        r[PC] += 2 + 2 * (int8_t)eight;
        return 2;
    case 28: r[PC] += 2 + ((int32_t)(op << 21) >> 20); return 2;
    case 30: return branch_and_link(k, op, second);
    default: return LEFT;
    }
}

// Runs until `most` cycles have passed or an instruction is left, and returns the cycles taken.
long run(Core *k, long most) {
    long taken = 0;
    while (taken < most) {
        u32 pc = k->r[PC], both;
        uint8_t *code = readable(k, pc & ~1u, 4);
        if (!code) break;
        memcpy(&both, code, 4);
        k->r[PC] = pc + 2;
        int cycles = execute(k, both & 0xFFFF, both >> 16);
        if (cycles == LEFT) {
            k->r[PC] = pc;
            break;
        }
        taken += cycles;
    }
    return taken;
}
