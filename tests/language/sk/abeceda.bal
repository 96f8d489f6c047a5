vypíš zoraď(["chata", "džem", "dym", "hrad", "dzekať"])  // prints: ["dym", "dzekať", "džem", "hrad", "chata"]
