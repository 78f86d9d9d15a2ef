#[cfg(all(feature = "jemalloc", target_os = "linux"))]
mod allocator {
    /// Reading Discord's events is mostly small allocations. mimalloc is nearly as fast, but holds 15 MiB more.
    #[global_allocator]
    static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

    /// One heap for all threads, small caches, and freed pages given back within a second. The defaults hold more.
    ///
    /// jemalloc reads this symbol as a pointer to a C string. A Cargo config would not reach `cargo install --git`.
    #[expect(unsafe_code, reason = "jemalloc defines the symbol weakly, so that a program may replace it")]
    #[unsafe(export_name = "malloc_conf")]
    static SETTINGS: &[u8; 68] = b"narenas:1,tcache_max:4096,cache_oblivious:false,dirty_decay_ms:1000\0";
}

fn main() -> std::process::ExitCode {
    pagoda::main()
}
