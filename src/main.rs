//! The `stragglers` command.

// A move's memory is made on one thread and freed on another, which costs glibc's allocator dear.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    stragglers::run()
}
