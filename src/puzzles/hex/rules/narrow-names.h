/* The names that the functions have where they are compiled for narrow boards, so that both kinds can be
 * linked. */
#pragma once

#define ay_hex_all ay_hex_narrow_all
#define ay_hex_chain ay_hex_narrow_chain
#define ay_hex_connect ay_hex_narrow_connect
#define ay_hex_empty ay_hex_narrow_empty
#define ay_hex_flow ay_hex_narrow_flow
#define ay_hex_graph_fill ay_hex_narrow_graph_fill
#define ay_hex_graph_init ay_hex_narrow_graph_init
#define ay_hex_graph_joined ay_hex_narrow_graph_joined
#define ay_hex_graph_killers ay_hex_narrow_graph_killers
#define ay_hex_graph_play ay_hex_narrow_graph_play
#define ay_hex_hunch ay_hex_narrow_hunch
#define ay_hex_is_over ay_hex_narrow_is_over
#define ay_hex_joins ay_hex_narrow_joins
#define ay_hex_name ay_hex_narrow_name
#define ay_hex_names ay_hex_narrow_names
#define ay_hex_parse ay_hex_narrow_parse
#define ay_hex_play ay_hex_narrow_play
#define ay_hex_route ay_hex_narrow_route
#define ay_hex_search ay_hex_narrow_search
#define ay_hex_search_free ay_hex_narrow_search_free
#define ay_hex_search_new ay_hex_narrow_search_new
#define ay_hex_shore ay_hex_narrow_shore
#define ay_hex_smallest ay_hex_narrow_smallest
#define ay_hex_table_find ay_hex_narrow_table_find
#define ay_hex_table_store ay_hex_narrow_table_store
#define ay_hex_table_visit ay_hex_narrow_table_visit
#define ay_hex_table_visitors ay_hex_narrow_table_visitors
#define ay_hex_threat_cover ay_hex_narrow_threat_cover
#define ay_hex_turn ay_hex_narrow_turn
