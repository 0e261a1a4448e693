"""Who sits at the table: joining, absence, stand-ins, and where turn notices go."""
