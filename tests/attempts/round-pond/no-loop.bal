// loses: short
step 4
conjure lamp_post
left
step 4
conjure lamp_post
left
step 4
conjure lamp_post
left
step 4
conjure lamp_post
left
