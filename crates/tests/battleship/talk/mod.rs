//! Both rule sets by typed lines.

mod boxed;
mod classic;
mod secrets;
mod shared_sea;
