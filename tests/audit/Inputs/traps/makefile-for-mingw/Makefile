a.o: a.cpp
	x86_64-w64-mingw32-g++ -c a.cpp
