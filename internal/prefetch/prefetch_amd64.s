#include "textflag.h"

#define ONE(i) MOVQ (i*8)(AX), BX; PREFETCHT0 (BX)
#define FOUR(i) ONE(i); ONE((i+1)); ONE((i+2)); ONE((i+3))

// func Each(addresses unsafe.Pointer)
TEXT ·Each(SB), NOSPLIT, $0-8
	MOVQ addresses+0(FP), AX
	FOUR(0)
	FOUR(4)
	FOUR(8)
	FOUR(12)
	RET

// func Block(address unsafe.Pointer, size uintptr)
TEXT ·Block(SB), NOSPLIT, $0-16
	MOVQ address+0(FP), AX
	MOVQ size+8(FP), BX
	ADDQ AX, BX
	ANDQ $-64, AX

line:
	PREFETCHT0 (AX)
	ADDQ $64, AX
	CMPQ AX, BX
	JCS  line
	RET
