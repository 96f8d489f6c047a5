# The item picker, the scene builder, the conjuring mode and the item painter.

picker-bank = Bank { $bank }
