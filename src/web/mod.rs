//! The browser's shell, as far as it is Rust. `web/src` has the rest, and knows nothing of the screens.

mod files;
mod host;
mod page;
mod replay;
mod system;
mod tenants;

pub use files::Files;
pub use page::Page;
pub use replay::replay;
pub use system::think;
