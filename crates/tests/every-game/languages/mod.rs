//! Other languages than English.

mod files;
mod playing;
mod reading;
