//! A programming environment for children: a wizard on a stage of sprites, led by scripts.
