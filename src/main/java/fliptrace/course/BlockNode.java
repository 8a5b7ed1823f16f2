package fliptrace.course;

import org.commonmark.node.CustomNode;

/** Holds a block's place in a page's Markdown. */
public final class BlockNode extends CustomNode {
  private final Block block;
  private final Place place;

  BlockNode(Block block, Place place) {
    this.block = block;
    this.place = place;
  }

  public Block block() {
    return block;
  }

  public Place place() {
    return place;
  }
}
