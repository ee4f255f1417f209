/* Uses 8 MB of stack, page by page. It needs no C library. */
static int descend(int pages) {
  volatile char page[2048];
  page[0] = 1;
  return pages ? descend(pages - 1) * page[0] : 42;
}

int main(void) { return descend(4096); }
