//! Self-play, training, matches and benchmarks.

fn main() -> anyhow::Result<()> {
    ninefold::lab::run()
}
