mod cheats;
mod simulation;
mod table;
mod world;
