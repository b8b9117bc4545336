//! The page's program. `assets/boot.js` starts it through the library's `web::mount`, once the
//! parts that this visit needs have arrived.

use ninefold as _;

fn main() {}
