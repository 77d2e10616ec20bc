;; Lists the offsets in a block of text at which a candidate may start, sixteen bytes at a step.
;; It may list too many, never too few: candidates.ts checks each one. sieve.ts fills the tables.
(module
  (memory (export "memory") 8)

  ;; At 0: 65,536 entries. A hash of three case-folded bytes picks an entry, and the fourth byte a bit of it.
  ;; At 0x10000: as many again, for a second look. Each bit stands for hashes of one length of prefix.
  ;; A byte set takes 32 bytes: the low four bits and the top bit of a byte pick an entry, the rest a bit of it.
  (global $tokenSet (export "tokenSet") i32 (i32.const 0x20000))
  (global $digitSet (export "digitSet") i32 (i32.const 0x20020))
  (global $literalSet (export "literalSet") i32 (i32.const 0x20040))
  (global $slots i32 (i32.const 0x20060))
  (global $input (export "input") i32 (i32.const 0x20100))
  (global $output (export "output") i32 (i32.const 0x40000))

  ;; Writes a word for each such offset below $length, with hints in its low byte, and returns how many.
  ;; It reads up to 64 bytes past $length.
  (func (export "sift") (param $length i32) (result i32)
    (local $at i32) (local $address i32) (local $written i32) (local $lane i32) (local $marks i32)
    (local $certain i32) (local $offset i32) (local $word i32) (local $hash i32) (local $rest i32) (local $hints i32)
    (local $bytes v128) (local $low v128) (local $high v128) (local $bit v128) (local $entries v128)
    (local $bits v128) (local $fold v128) (local $spread v128) (local $seven v128)
    ;; One bit a byte, from 16 bytes before $at to 48 after it.
    (local $tokens i64) (local $digits i64) (local $literals i64) (local $nonAscii i64)
    (local $runs i64)

    (local.set $bits (v128.const i8x16 1 2 4 8 16 32 64 128 1 2 4 8 16 32 64 128))
    (local.set $fold (i8x16.splat (i32.const 0x20)))
    (local.set $spread (i16x8.splat (i32.const 0x9e35)))
    (local.set $seven (i8x16.splat (i32.const 7)))

    ;; The first two steps only fill those bits.
    (local.set $at (i32.const -32))
    (loop $step
      (local.set $address (i32.add (global.get $input) (local.get $at)))
      (local.set $bytes (v128.load offset=32 (local.get $address)))
      ;; A swizzle gives zero for an index with the top bit set, so $low serves ASCII and $high the rest.
      (local.set $low (v128.and (local.get $bytes) (i8x16.splat (i32.const 0x8f))))
      (local.set $high (v128.xor (local.get $low) (i8x16.splat (i32.const 0x80))))
      (local.set $bit
        (i8x16.swizzle (local.get $bits) (i8x16.shr_u (local.get $bytes) (i32.const 4))))

      (local.set $tokens
        (i64.or (i64.shr_u (local.get $tokens) (i64.const 16))
          (i64.shl
            (i64.extend_i32_u (i8x16.bitmask (i8x16.eq (local.get $bit) (v128.and (local.get $bit)
              (i8x16.swizzle (v128.load (global.get $tokenSet)) (local.get $low))))))
            (i64.const 48))))
      (local.set $digits
        (i64.or (i64.shr_u (local.get $digits) (i64.const 16))
          (i64.shl
            (i64.extend_i32_u (i8x16.bitmask (i8x16.eq (local.get $bit) (v128.and (local.get $bit)
              (i8x16.swizzle (v128.load (global.get $digitSet)) (local.get $low))))))
            (i64.const 48))))
      (local.set $literals
        (i64.or (i64.shr_u (local.get $literals) (i64.const 16))
          (i64.shl
            (i64.extend_i32_u (i8x16.bitmask (i8x16.eq (local.get $bit) (v128.and (local.get $bit)
              (v128.or
                (i8x16.swizzle (v128.load (global.get $literalSet)) (local.get $low))
                (i8x16.swizzle (v128.load offset=16 (global.get $literalSet)) (local.get $high)))))))
            (i64.const 48))))
      (local.set $nonAscii
        (i64.or (i64.shr_u (local.get $nonAscii) (i64.const 16))
          (i64.shl (i64.extend_i32_u (i8x16.bitmask (local.get $bytes))) (i64.const 48))))

      (if (i32.ge_s (local.get $at) (i32.const 0))
        (then
          ;; Keep the bytes that begin 2, 4, 8, 16 and then 20 token characters.
          (local.set $runs (i64.and (local.get $tokens) (i64.shr_u (local.get $tokens) (i64.const 1))))
          (local.set $runs (i64.and (local.get $runs) (i64.shr_u (local.get $runs) (i64.const 2))))
          (local.set $runs (i64.and (local.get $runs) (i64.shr_u (local.get $runs) (i64.const 4))))
          (local.set $runs (i64.and (local.get $runs) (i64.shr_u (local.get $runs) (i64.const 8))))
          (local.set $runs (i64.and (local.get $runs) (i64.shr_u (local.get $runs) (i64.const 4))))
          (local.set $runs (i64.and (local.get $runs) (i64.xor (i64.shl (local.get $tokens) (i64.const 1)) (i64.const -1))))
          ;; Six digits that start in this step end within 32 bytes of $at.
          (if (i64.ge_u (i64.popcnt (i64.and (local.get $digits) (i64.const 0xffffffff0000))) (i64.const 6))
            (then (local.set $runs (i64.or (local.get $runs)
              (i64.and (local.get $digits) (i64.xor (i64.shl (local.get $digits) (i64.const 1)) (i64.const -1)))))))
          (local.set $runs (i64.or (local.get $runs)
            (i64.and (local.get $nonAscii) (i64.xor (i64.shl (local.get $nonAscii) (i64.const 1)) (i64.const -1)))))

          ;; The table slots of the even offsets, then of the odd ones; then each offset's entry, in order.
          (v128.store offset=0 (global.get $slots)
            (i16x8.add
              (v128.or (v128.load offset=0 (local.get $address)) (local.get $fold))
              (i16x8.mul (v128.or (v128.load offset=1 (local.get $address)) (local.get $fold)) (local.get $spread))))
          (v128.store offset=16 (global.get $slots)
            (i16x8.add
              (v128.or (v128.load offset=1 (local.get $address)) (local.get $fold))
              (i16x8.mul (v128.or (v128.load offset=2 (local.get $address)) (local.get $fold)) (local.get $spread))))
          ;; In four chains, so that no load waits for fifteen others.
          (v128.load8_lane 0 (i32.load16_u offset=0 (global.get $slots))
          (v128.load8_lane 1 (i32.load16_u offset=16 (global.get $slots))
          (v128.load8_lane 2 (i32.load16_u offset=2 (global.get $slots))
          (v128.load8_lane 3 (i32.load16_u offset=18 (global.get $slots))
            (v128.const i64x2 0 0)))))
          (v128.load8_lane 4 (i32.load16_u offset=4 (global.get $slots))
          (v128.load8_lane 5 (i32.load16_u offset=20 (global.get $slots))
          (v128.load8_lane 6 (i32.load16_u offset=6 (global.get $slots))
          (v128.load8_lane 7 (i32.load16_u offset=22 (global.get $slots))
            (v128.const i64x2 0 0)))))
          (v128.load8_lane 8 (i32.load16_u offset=8 (global.get $slots))
          (v128.load8_lane 9 (i32.load16_u offset=24 (global.get $slots))
          (v128.load8_lane 10 (i32.load16_u offset=10 (global.get $slots))
          (v128.load8_lane 11 (i32.load16_u offset=26 (global.get $slots))
            (v128.const i64x2 0 0)))))
          (v128.load8_lane 12 (i32.load16_u offset=12 (global.get $slots))
          (v128.load8_lane 13 (i32.load16_u offset=28 (global.get $slots))
          (v128.load8_lane 14 (i32.load16_u offset=14 (global.get $slots))
          (v128.load8_lane 15 (i32.load16_u offset=30 (global.get $slots))
            (v128.const i64x2 0 0)))))
          (local.set $entries (v128.or (v128.or (v128.or))))
          (local.set $bit (i8x16.swizzle (local.get $bits) (v128.and (v128.load offset=3 (local.get $address)) (local.get $seven))))
          (local.set $marks (i8x16.bitmask (i8x16.eq (local.get $bit) (v128.and (local.get $bit) (local.get $entries)))))

          (local.set $certain (i32.shr_u (i32.wrap_i64 (i64.or (local.get $runs) (local.get $literals))) (i32.const 16)))
          (local.set $marks (i32.or (local.get $marks) (local.get $certain)))
          (block $done
            (loop $mark
              (br_if $done (i32.eqz (local.get $marks)))
              (local.set $lane (i32.ctz (local.get $marks)))
              (local.set $offset (i32.add (local.get $at) (local.get $lane)))
              (br_if $done (i32.ge_u (local.get $offset) (local.get $length)))

              ;; The second look: whether a literal's first 2, 3, 4 or 6 bytes may start there, or 3 in this very case.
              (local.set $word (i32.load (i32.add (local.get $address) (local.get $lane))))
              (local.set $hash (i32.mul (i32.or (local.get $word) (i32.const 0x20202020)) (i32.const 0x9e3779b1)))
              (local.set $rest (i32.or (i32.load16_u offset=4 (i32.add (local.get $address) (local.get $lane))) (i32.const 0x2020)))
              (i32.and (i32.const 1) (i32.shr_u (local.get $certain) (local.get $lane)))
              (i32.or (i32.and (i32.const 2) (i32.load8_u offset=0x10000 (i32.and (local.get $hash) (i32.const 0xffff)))))
              (i32.or (i32.and (i32.const 4) (i32.load8_u offset=0x10000
                (i32.shr_u (i32.shl (local.get $hash) (i32.const 8)) (i32.const 16)))))
              (i32.or (i32.and (i32.const 8) (i32.load8_u offset=0x10000
                (i32.shr_u (i32.mul (local.get $word) (i32.const 0x3779b100)) (i32.const 16)))))
              (i32.or (i32.and (i32.const 16) (i32.load8_u offset=0x10000 (i32.shr_u (local.get $hash) (i32.const 16)))))
              (i32.or (i32.and (i32.const 32) (i32.load8_u offset=0x10000
                (i32.shr_u (i32.add (local.get $hash) (i32.mul (local.get $rest) (i32.const 0x85ebca6b))) (i32.const 16)))))
              (local.set $hints)

              ;; Always written, and kept only if there is a hint: a branch here would be mispredicted.
              (i32.store (i32.add (global.get $output) (i32.shl (local.get $written) (i32.const 2)))
                (i32.or (i32.shl (local.get $offset) (i32.const 8)) (local.get $hints)))
              (local.set $written (i32.add (local.get $written) (i32.ne (local.get $hints) (i32.const 0))))
              (local.set $marks (i32.and (local.get $marks) (i32.sub (local.get $marks) (i32.const 1))))
              (br $mark)))))

      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $step (i32.lt_s (local.get $at) (local.get $length))))
    (local.get $written)))
