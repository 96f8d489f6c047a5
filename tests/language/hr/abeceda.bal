ispiši poredaj(["njiva", "ljeto", "luk", "nula", "đak", "džep"])  // prints: ["džep", "đak", "luk", "ljeto", "nula", "njiva"]
