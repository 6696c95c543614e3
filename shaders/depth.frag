// For a shadow map, which holds only depth.

void main() {}
