vypiš seřaď(["chata", "cibule", "hrad", "čaj"]), "chata" > "hrad"  // prints: ["cibule", "čaj", "hrad", "chata"] pravda
