//! The page's entry point.

fn main() {
    ninefold::web::mount();
}
