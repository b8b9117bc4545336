//! The page's program.

fn main() {
    yew::platform::spawn_local(ninefold::web::mount());
}
