#include "textflag.h"

#define ONE(i) MOVQ (i*8)(AX), BX; PREFETCHT0 (BX)
#define FOUR(i) ONE(i); ONE((i+1)); ONE((i+2)); ONE((i+3))

// func prefetch(addresses unsafe.Pointer)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ addresses+0(FP), AX
	FOUR(0)
	FOUR(4)
	FOUR(8)
	FOUR(12)
	RET
