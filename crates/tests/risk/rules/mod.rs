//! Each rule of both rule sets, each refusal and each bound, played by scripted chance.

mod blitz;
mod classic;
mod first;
mod missions;
mod round;
mod settings;
mod table;
mod turn_order;
mod units;
mod view;
