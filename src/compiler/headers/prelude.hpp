namespace std {
template <class T> T __xiti_gcd(T a, T b) { return b ? __xiti_gcd<T>(b, a % b) : a; }

/* On a 64-bit machine these two types are one, as in min(4UL, text.size()). */
template <class A, class B> struct __xiti_sizes {};
template <> struct __xiti_sizes<unsigned long long, unsigned long> { typedef unsigned long long type; };
template <> struct __xiti_sizes<unsigned long, unsigned long long> { typedef unsigned long long type; };
#ifdef __xiti_calls_min
template <class A, class B> typename __xiti_sizes<A, B>::type min(A a, B b) { return b < a ? b : a; }
#endif
#ifdef __xiti_calls_max
template <class A, class B> typename __xiti_sizes<A, B>::type max(A a, B b) { return a < b ? b : a; }
#endif
}
