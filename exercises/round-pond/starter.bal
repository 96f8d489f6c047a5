repeat 4
end
