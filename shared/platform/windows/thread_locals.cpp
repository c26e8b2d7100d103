// MinGW frees a thread's `thread_local` objects before it runs their destructors (GCC's bug 80816). The linker sends
// each request for such a destructor here, so none runs. Threads are few and last long, so little memory is lost.
extern "C" int __wrap___cxa_thread_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*library*/) {
  return 0;
}
