// Go's runtime needs this function of Windows, which Wine 8 lacks. .ci/other-machines builds it into a DLL.

// This is advapi32's generator of random bytes.
unsigned char SystemFunction036(void *bytes, unsigned long count);

int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, (unsigned long)count); }
