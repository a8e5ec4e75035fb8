//! Each rule of both rule sets, each refusal and each bound, played by scripted chance.

mod blitz;
mod classic;
mod hosting;
mod memory;
mod missions;
mod rounds;
mod settings;
mod table;
mod turn_order;
mod units;
mod views;
