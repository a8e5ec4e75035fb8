//! Both rule sets at a table: settings, choices and typed lines.

mod choices;
mod classic;
mod printed;
mod settings;
mod shared_sea;
mod support;
