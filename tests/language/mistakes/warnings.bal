conjure 77001  // warning: has no picture
show_bank 77  // warning: no bank 77
